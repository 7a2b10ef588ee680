"""The means of erasing a person from a database, from its files, and from the copies that the home keeps of it.

What may be erased, and when, is decided in `admin`. The audit log is the record of what has been: an entry names the
candidate's key, the trial interview's id or the sitting's id, which lead to no one once their rows are gone.
"""
