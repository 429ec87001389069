review-failed = 😕 Pardon, je n’ai pas réussi à faire ton analyse de cette partie.
