review-failed = 😕 Scusa, non ce l'ho fatta a preparare la tua analisi di quella partita.
