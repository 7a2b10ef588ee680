"""Writing the practice partner's candidate replies, and choosing one."""
