"""Practice after the test: a conversation partner and a tutor. Nothing here is stored or rated."""
