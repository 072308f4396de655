"""Other term extractors. The run_* scripts work in an environment of their own, without Termbank."""
