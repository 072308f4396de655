"""Users, banks, and who may do what in which."""
