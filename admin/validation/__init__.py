"""Checking whether the machine rates as an institution's own examiners do. docs/validation.md defines every figure."""
