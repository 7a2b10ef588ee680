"""Importing face-to-face interviews, as transcripts or recordings, so that the machine can rate them.

An import enters through api.py (HTTP) or find_files.py (the command line). accept.py validates it, state.py stores it
and tracks its progress, and job.py transcribes and rates it. speaker_marks.py parses files that say who speaks when.
"""
