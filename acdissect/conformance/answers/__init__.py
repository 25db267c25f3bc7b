"""What a server usually answers to each action, and how two servers differ in that."""
