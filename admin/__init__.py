"""What examiners and institutions do."""
