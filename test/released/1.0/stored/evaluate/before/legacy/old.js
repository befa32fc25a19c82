legacyFetch(0);
