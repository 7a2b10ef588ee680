"""A person's progress from one sitting to the next."""
