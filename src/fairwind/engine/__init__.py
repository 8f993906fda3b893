"""What every game shares: state, view, history, options, records and dice."""
