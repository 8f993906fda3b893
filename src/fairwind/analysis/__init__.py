"""The coach, the review, and the check of the dice."""
