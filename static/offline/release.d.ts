// What the build tells the service worker.

interface Release {
  id: string;
  /** Paths and their integrity hashes. */
  hashed: Record<string, string>;
  named: string[];
  pageMentions: string[];
}

declare const RELEASE: Release;
