"""Tables: seats, pacing, windows and clocks, and the store that decides about them."""
