"""Importing face-to-face interviews, as transcripts or recordings, so that the machine can rate them.

An import enters through api.py (HTTP) or batch.py (the command line). accept.py validates it, and state.py stores it
and tracks its progress. splitting.py finds a recording's speech, proposals.py, speaker_marks.py and marking.py say who
speaks when, and job.py transcribes and rates it. The file formats are read in data/corpora.
"""
