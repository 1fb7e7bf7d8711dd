import type { ReactNode } from 'react';
import { Route, Switch } from 'wouter';
import { RefusedPage } from '../../../ui/RefusedPage.tsx';
import { Studio } from './studio/Studio.tsx';

export function Pages(): ReactNode {
  return (
    <Switch>
      <Route path="/imagine/studio" component={Studio} />
      <RefusedPage code="not-found" />
    </Switch>
  );
}
