"""Learning the ranker from model-labelled sentences. Each language's stories and labels have a folder."""
