"""The guided first hand: its cards, its opponent, and what the learner is shown next."""
