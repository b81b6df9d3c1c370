"""What each request does, whether it was typed or tapped: a `Request` in, an `Answer` out."""
