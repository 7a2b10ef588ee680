"""The staff routes, a router for each resource."""
