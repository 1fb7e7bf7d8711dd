import type { ReactNode } from 'react';
import { Redirect, Route, Switch } from 'wouter';
import { CardBrowser } from './cards/CardBrowser.tsx';

export function Pages(): ReactNode {
  return (
    <Switch>
      <Route path="/huashuo/cards" component={CardBrowser} />
      <Redirect to="/" replace />
    </Switch>
  );
}
