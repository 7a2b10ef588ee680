"""Tells a model's crash from the other errors that a call to it can raise."""

from mensetsu.data.errors import InputError
from mensetsu.runtime.engines import BusyError

NO_CRASH = (BusyError, OSError, InputError)
"""The errors that are not about one answer: a full queue, a failed disk or a missing model. The step is tried again.

Any other error would recur at every try, so that the interview could neither go on nor end. It is a technical fault.
"""
