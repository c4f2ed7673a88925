"""Reading GitHub's and Gitea's APIs."""
