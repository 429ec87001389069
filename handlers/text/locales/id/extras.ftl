review-failed = 😕 Maaf, aku gagal menyusun ulasanmu untuk game itu.
