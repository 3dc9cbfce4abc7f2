"""Fits the classifier that tells a writer's own trouble from ordinary stories."""
