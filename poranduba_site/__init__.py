"""The site as a whole: settings, routes, the `poranduba` command, accounts and operations."""
