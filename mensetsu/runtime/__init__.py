"""How engines run: their protocols, worker processes, batching, priority, background jobs and Ray."""
