review-failed = 😕 Tut mir leid, deine Analyse zu diesem Spiel ist mir nicht gelungen.
