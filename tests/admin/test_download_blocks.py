"""How a download is cut up."""

from mensetsu.admin.exports.downloads import BLOCK_BYTES, in_blocks


def test_a_download_of_many_rows_is_sent_in_few_blocks():
    rows = [b"%07d\n" % number for number in range(20_000)]
    blocks = list(in_blocks(iter(rows)))
    assert b"".join(blocks) == b"".join(rows)
    assert [len(each) for each in blocks[:-1]] == [BLOCK_BYTES] * 2
