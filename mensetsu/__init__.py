"""An automated oral interview test in Japanese and English."""
