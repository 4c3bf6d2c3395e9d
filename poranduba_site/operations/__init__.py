"""Running the site: backups, upgrades, health, logs, and what several hosts must agree on."""
