"""Three agents answer a question: one plans, one operates the tools, and one reflects (after AutoAct)."""
