"""Text generation by a language model, in this process or behind an OpenAI-compatible URL."""
