import { Component, type ReactNode } from 'react';
import { RefusedPage } from '../ui/RefusedPage.tsx';

/** Mostly meets a script that failed to load: a dropped link, or a server upgraded under an open page. */
export class CrashGuard extends Component<{ readonly children: ReactNode }, { readonly crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  override render(): ReactNode {
    return this.state.crashed ? <RefusedPage code="no-connection" /> : this.props.children;
  }
}
