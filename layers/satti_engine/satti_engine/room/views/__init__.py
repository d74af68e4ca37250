"""What each person is sent, and its version."""
