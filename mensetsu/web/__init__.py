"""Web code that all routes and pages share: access checks, errors, limits, metrics, styles and translations."""
