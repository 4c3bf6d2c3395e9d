"""The pages under /cards/."""
