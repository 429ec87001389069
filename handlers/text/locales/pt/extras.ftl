review-failed = 😕 Desculpe, não consegui fazer sua análise dessa partida.
