"""Practice after the test, with a conversation partner that corrects errors. Nothing here is stored or rated."""
