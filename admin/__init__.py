"""The staff side of mensetsu: accounts, sittings, review, placement, imports, exports and validation."""
