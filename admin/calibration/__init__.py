"""Learning an institution's own scale of levels from interviews that its teachers have rated.

examples.py gathers the interviews, fitting.py learns a scale, and comparison.py tries it on interviews left out.
adoption.py puts it into use or undoes it, and sittings.py keeps each sitting on one scale. scoring/rater/scale.py
applies a scale to a rating.
"""
