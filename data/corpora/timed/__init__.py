"""Readers of timed transcripts: WebVTT and SRT subtitles, CHAT, ELAN, Praat TextGrids and tables of times.

reader.py is the way in. Each format's module parses a file into the records of lines.py, marks.py strips the
transcriber's marks, and speakers.py and tiers.py decide which lines are the candidate's and which the interviewer's.
"""
