"""Whether a deck can beat its own Challenges, and how it fares in the hands of a bot."""
