"""Passages whose words are labelled right or wrong, on which the error detectors are trained and measured."""
