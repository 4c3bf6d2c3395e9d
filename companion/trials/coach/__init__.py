"""Why a deck wins or loses, and which swap would help it. Imports no Django."""
