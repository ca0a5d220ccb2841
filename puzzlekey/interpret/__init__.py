"""The judgement that needs both the genres and the solver."""
