"""The hashed features of the linear models."""

import pytest
from sklearn.feature_extraction import FeatureHasher

from mensetsu.scoring.linear import hashed


def test_features_are_hashed_as_the_shipped_weights_were_trained():
    rows = [{f"word:{n} 本": n / 7 for n in range(-50, 50)}, {}, {"a": 1, "b": True}]
    for buckets in (16, 2**16):
        ours, theirs = hashed(rows, buckets), FeatureHasher(buckets, alternate_sign=False).transform(rows)
        assert ours.toarray() == pytest.approx(theirs.toarray())
