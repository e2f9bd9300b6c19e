"""What players are shown: views, guides and news."""
