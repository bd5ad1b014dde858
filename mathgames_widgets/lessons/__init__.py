"""What lessons are built from: quizzes, questions and folds."""
