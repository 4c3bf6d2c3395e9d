"""Optional accounts, which need no mail server, and the link that makes the site's owner."""
