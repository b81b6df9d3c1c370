"""Learns the computer players' weights from self-play. docs/computers.md gives the method."""
