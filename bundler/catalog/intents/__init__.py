"""What a user says once for the whole cluster: a table of intents, and a module for each kind."""
